format: 1
name: Corrosive Ooze
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Ooze]
power: "2"
toughness: "2"
text: |-
  Whenever this creature blocks or becomes blocked by an equipped creature, destroy all Equipment attached to that creature at end of combat.
