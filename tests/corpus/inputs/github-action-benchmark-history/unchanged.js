window.BENCHMARK_DATA = {
 "lastUpdate": 1772528400000,
 "repoUrl": "https://example.com/codec",
 "entries": {
  "Codec": [
   {
    "commit": {
     "id": "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8",
     "message": "Change 1",
     "timestamp": "2026-03-01T09:00:00Z",
     "url": "https://example.com/codec/commit/86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
    },
    "date": 1772355600000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4213,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 9068,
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
     "id": "e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98",
     "message": "Change 2",
     "timestamp": "2026-03-02T09:00:00Z",
     "url": "https://example.com/codec/commit/e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98"
    },
    "date": 1772442000000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4212,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 9123,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1507,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   },
   {
    "commit": {
     "id": "8012ff51a005eaa8ed8f4c08ccdce580f462fff6",
     "message": "Change 3",
     "timestamp": "2026-03-03T09:00:00Z",
     "url": "https://example.com/codec/commit/8012ff51a005eaa8ed8f4c08ccdce580f462fff6"
    },
    "date": 1772528400000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4210,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 9126,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1491,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   }
  ]
 }
}
