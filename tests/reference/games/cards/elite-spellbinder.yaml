format: 1
name: Elite Spellbinder
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "3"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, look at target opponent's hand. You may exile a nonland card from it. For as long as that card remains exiled, its owner may play it. A spell cast this way costs {2} more to cast.
