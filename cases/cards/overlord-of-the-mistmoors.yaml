format: 1
name: Overlord of the Mistmoors
mana_cost: "{5}{W}{W}"
colors: [white]
types: [Enchantment, Creature]
subtypes: [Avatar, Horror]
power: "6"
toughness: "6"
keywords: [Impending]
text: |-
  Impending 4—{2}{W}{W}
  Whenever this permanent enters or attacks, create two 2/1 white Insect creature tokens with flying.
