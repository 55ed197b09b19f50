format: 1
name: Matter Reshaper
mana_cost: "{2}{C}"
types: [Creature]
subtypes: [Eldrazi]
power: "3"
toughness: "2"
text: |-
  When this creature dies, reveal the top card of your library. You may put that card onto the battlefield if it's a permanent card with mana value 3 or less. Otherwise, put that card into your hand.
