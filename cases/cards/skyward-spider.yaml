format: 1
name: Skyward Spider
mana_cost: "{W/U}{W/U}"
colors: [white, blue]
types: [Creature]
subtypes: [Spider, Human, Hero]
power: "2"
toughness: "2"
keywords: [Ward]
text: |-
  Ward {2}
  This creature has flying as long as it's modified.
