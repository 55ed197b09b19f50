format: 1
name: "Prismari, the Inspiration"
mana_cost: "{5}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elder, Dragon]
power: "7"
toughness: "7"
keywords: [Flying, Ward]
text: |-
  Flying
  Ward—Pay 5 life.
  Instant and sorcery spells you cast have storm.
