format: 1
name: Case of the Filched Falcon
mana_cost: "{U}"
colors: [blue]
types: [Enchantment]
subtypes: [Case]
keywords: [Investigate, Solved]
text: |-
  When this Case enters, investigate.
  To solve — You control three or more artifacts.
  Solved — {2}{U}, Sacrifice this Case: Put four +1/+1 counters on target noncreature artifact. It becomes a 0/0 Bird creature with flying in addition to its other types.
layout: case
