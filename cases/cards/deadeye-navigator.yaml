format: 1
name: Deadeye Navigator
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Spirit]
power: "5"
toughness: "5"
keywords: [Soulbond]
text: |-
  Soulbond
  As long as Deadeye Navigator is paired with another creature, each of those creatures has "{1}{U}: Exile this creature, then return it to the battlefield under your control."
