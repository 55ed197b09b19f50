format: 1
name: "Averna, the Chaos Bloom"
mana_cost: "{G}{U}{R}"
colors: [blue, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elemental, Shaman]
power: "4"
toughness: "2"
text: |-
  As you cascade, you may put a land card from among the exiled cards onto the battlefield tapped.
