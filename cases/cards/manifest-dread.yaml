format: 1
name: Manifest Dread
mana_cost: "{1}{G}"
colors: [green]
types: [Sorcery]
keywords: [Manifest, Manifest dread]
text: |-
  Manifest dread.
