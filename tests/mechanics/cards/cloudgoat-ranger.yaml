format: 1
name: Cloudgoat Ranger
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Giant, Warrior, Ranger]
power: "3"
toughness: "3"
text: |-
  When this creature enters, create three 1/1 white Kithkin Soldier creature tokens.
  Tap three untapped Kithkin you control: This creature gets +2/+0 and gains flying until end of turn.
