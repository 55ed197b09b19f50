format: 1
name: Champions of Minas Tirith
mana_cost: "{5}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Soldier]
power: "4"
toughness: "6"
text: |-
  When this creature enters, you become the monarch.
  At the beginning of combat on each opponent's turn, if you're the monarch, that opponent may pay {X}, where X is the number of cards in their hand. If they don't, they can't attack you this combat.
