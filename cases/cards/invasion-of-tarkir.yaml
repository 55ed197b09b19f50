format: 1
name: Invasion of Tarkir
mana_cost: "{1}{R}"
colors: [red]
types: [Battle]
subtypes: [Siege]
text: |-
  When this Siege enters, reveal any number of Dragon cards from your hand. When you do, this Siege deals X plus 2 damage to any other target, where X is the number of cards revealed this way.
layout: transform
back:
  name: Defiant Thundermaw
  colors: [red]
  types: [Creature]
  subtypes: [Dragon]
  power: "4"
  toughness: "4"
  keywords: [Flying, Trample]
  text: |-
    Flying, trample
    Whenever a Dragon you control attacks, it deals 2 damage to any target.
defense: "5"
