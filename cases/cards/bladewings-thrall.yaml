format: 1
name: Bladewing's Thrall
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie]
power: "3"
toughness: "3"
text: |-
  This creature has flying as long as you control a Dragon.
  When a Dragon enters, you may return this card from your graveyard to the battlefield.
