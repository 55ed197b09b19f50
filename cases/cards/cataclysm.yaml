format: 1
name: Cataclysm
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Each player chooses from among the permanents they control an artifact, a creature, an enchantment, and a land, then sacrifices the rest.
