# MODEL_DATASET_acc.csv and _score.csv, with a column a category. Only the file's name says which model and dataset.
mappings:
  - format: vlmevalkit
    title: VLMEvalKit
    files: "*_acc*.csv"
    has: overall
    fields: &scores
      split: key
      overall: {role: score, as: Overall}
      "*": score
  - {format: vlmevalkit, title: VLMEvalKit, files: "*_score*.csv", has: [split, overall], fields: *scores}
  # HallusionBench and MME have no overall score.
  - {format: vlmevalkit, title: VLMEvalKit, has: [split, aacc, facc, qacc], fields: *scores}
  - {format: vlmevalkit, title: VLMEvalKit, has: [perception, reasoning, celebrity, landmark], fields: *scores}
