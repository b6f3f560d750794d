# A row without numbers is a group. Each row ends the groups of its own level and below.
mappings:
  - format: divan
    title: Divan
    headings:
      - '^(?<target>\S+) +fastest +│ slowest'
      - '^[├╰]─ (?:(?<group>[^│\n]+)│ +│)?(?<group_2>)(?<group_3>)'
      - '^[│ ]{3}[├╰]─ (?:(?<group_2>[^│\n]+)│ +│)?(?<group_3>)'
      - '^[│ ]{6}[├╰]─ (?:(?<group_3>[^│\n]+)│ +│)?'
    lines: '^[│ ]*[├╰]─ (?<test>[^│\n]+?) [\d.]+ \S+ +│ [\d.]+ \S+ +│ (?<time>[\d.]+ \S+) +│ (?<mean>[\d.]+ \S+) +│'
    repeats: false
    fields:
      target: setting
      group*: key
      test: key
      time: {better: lower}
      mean: {better: none}
