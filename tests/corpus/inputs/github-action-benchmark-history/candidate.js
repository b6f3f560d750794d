window.BENCHMARK_DATA = {
 "lastUpdate": 1772614800000,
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
     "id": "266ec841a313476ea6cf2d7e453e490ae0585e54",
     "message": "Change 4",
     "timestamp": "2026-03-04T09:00:00Z",
     "url": "https://example.com/codec/commit/266ec841a313476ea6cf2d7e453e490ae0585e54"
    },
    "date": 1772614800000,
    "tool": "cargo",
    "benches": [
     {
      "name": "encode",
      "value": 4206,
      "range": "\u00b1 42",
      "unit": "ns/iter"
     },
     {
      "name": "decode",
      "value": 12790,
      "range": "\u00b1 91",
      "unit": "ns/iter"
     },
     {
      "name": "verify",
      "value": 1199,
      "range": "\u00b1 15",
      "unit": "ns/iter"
     }
    ]
   }
  ]
 }
}
