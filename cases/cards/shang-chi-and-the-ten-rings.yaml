format: 1
name: Shang-Chi and the Ten Rings
mana_cost: "{1}{W}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Warrior, Hero]
power: "2"
toughness: "2"
keywords: [First strike]
text: |-
  First strike
  Whenever you draw a card, put a +1/+1 counter on Shang-Chi.
  When the tenth +1/+1 counter is put on Shang-Chi, you draw five cards and gain 5 life.
