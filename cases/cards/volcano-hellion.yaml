format: 1
name: Volcano Hellion
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Hellion]
power: "6"
toughness: "5"
text: |-
  This creature has echo {X}, where X is your life total.
  When this creature enters, it deals an amount of damage of your choice to you and target creature. The damage can't be prevented.
