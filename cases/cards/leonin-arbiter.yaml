format: 1
name: Leonin Arbiter
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Cat, Cleric]
power: "2"
toughness: "2"
text: |-
  Players can't search libraries. Any player may pay {2} for that player to ignore this effect until end of turn.
