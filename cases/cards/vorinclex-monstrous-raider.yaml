format: 1
name: "Vorinclex, Monstrous Raider"
mana_cost: "{4}{G}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Phyrexian, Praetor]
power: "6"
toughness: "6"
keywords: [Haste, Trample]
text: |-
  Trample, haste
  If you would put one or more counters on a permanent or player, put twice that many of each of those kinds of counters on that permanent or player instead.
  If an opponent would put one or more counters on a permanent or player, they put half that many of each of those kinds of counters on that permanent or player instead, rounded down.
