format: 1
name: Dawnglow Infusion
mana_cost: "{X}{G/W}"
colors: [white, green]
types: [Sorcery]
text: |-
  You gain X life if {G} was spent to cast this spell and X life if {W} was spent to cast this spell.
