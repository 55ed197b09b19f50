format: 1
name: "Wort, the Raidmother"
mana_cost: "{4}{R/G}{R/G}"
colors: [red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Goblin, Shaman]
power: "3"
toughness: "3"
text: |-
  When Wort enters, create two 1/1 red and green Goblin Warrior creature tokens.
  Each red or green instant or sorcery spell you cast has conspire.
