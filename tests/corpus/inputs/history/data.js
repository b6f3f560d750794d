window.BENCHMARK_DATA = {
 "lastUpdate": 1773133200000,
 "repoUrl": "https://example.com/codec",
 "entries": {
  "Codec": [
   {
    "commit": {
     "id": "ac4ae97285c19b13201deb9b192d921316db3447",
     "message": "Change 1",
     "timestamp": "2026-03-01T09:00:00Z",
     "url": "https://example.com/codec/commit/ac4ae97285c19b13201deb9b192d921316db3447"
    },
    "date": 1772355600000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4192,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 9081,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1504,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   },
   {
    "commit": {
     "id": "bf1c365741a4bfb5fee5c3150335ab4f867a4d9a",
     "message": "Change 2",
     "timestamp": "2026-03-02T09:00:00Z",
     "url": "https://example.com/codec/commit/bf1c365741a4bfb5fee5c3150335ab4f867a4d9a"
    },
    "date": 1772442000000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4189,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 9050,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1496,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   },
   {
    "commit": {
     "id": "8dbc6058e03353809813416c6830708abaf9d223",
     "message": "Change 3",
     "timestamp": "2026-03-03T09:00:00Z",
     "url": "https://example.com/codec/commit/8dbc6058e03353809813416c6830708abaf9d223"
    },
    "date": 1772528400000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4231,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 9153,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1497,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   },
   {
    "commit": {
     "id": "4f92c044d819a16c426f859755d06090e1903b42",
     "message": "Change 4",
     "timestamp": "2026-03-04T09:00:00Z",
     "url": "https://example.com/codec/commit/4f92c044d819a16c426f859755d06090e1903b42"
    },
    "date": 1772614800000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4191,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 9106,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1497,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   },
   {
    "commit": {
     "id": "36e20656918e0a9ee13c113115a777c6c365d358",
     "message": "Change 5",
     "timestamp": "2026-03-05T09:00:00Z",
     "url": "https://example.com/codec/commit/36e20656918e0a9ee13c113115a777c6c365d358"
    },
    "date": 1772701200000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4217,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 9098,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1495,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   },
   {
    "commit": {
     "id": "6b7658601d2015ceada87ba07dd284ebc04d4a20",
     "message": "Change 6",
     "timestamp": "2026-03-06T09:00:00Z",
     "url": "https://example.com/codec/commit/6b7658601d2015ceada87ba07dd284ebc04d4a20"
    },
    "date": 1772787600000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4216,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 6359,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1501,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   },
   {
    "commit": {
     "id": "d1f3449e3d922da3eed18a6b1e102e4383b266e2",
     "message": "Change 7",
     "timestamp": "2026-03-07T09:00:00Z",
     "url": "https://example.com/codec/commit/d1f3449e3d922da3eed18a6b1e102e4383b266e2"
    },
    "date": 1772874000000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4200,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 6364,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1501,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   },
   {
    "commit": {
     "id": "8d49cac29406836eeb1d669935e82ead06fdd7d1",
     "message": "Change 8",
     "timestamp": "2026-03-08T09:00:00Z",
     "url": "https://example.com/codec/commit/8d49cac29406836eeb1d669935e82ead06fdd7d1"
    },
    "date": 1772960400000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4191,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 6335,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1490,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   },
   {
    "commit": {
     "id": "bcb82670ca693a54e8feb7eceb43f69f70f3150b",
     "message": "Change 9",
     "timestamp": "2026-03-09T09:00:00Z",
     "url": "https://example.com/codec/commit/bcb82670ca693a54e8feb7eceb43f69f70f3150b"
    },
    "date": 1773046800000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4184,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 6356,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1500,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   },
   {
    "commit": {
     "id": "b49a2c3c89cc9f7baf082c48c229a1970aa83a85",
     "message": "Change 10",
     "timestamp": "2026-03-10T09:00:00Z",
     "url": "https://example.com/codec/commit/b49a2c3c89cc9f7baf082c48c229a1970aa83a85"
    },
    "date": 1773133200000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4201,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 6381,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1501,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   }
  ]
 }
}
