format: 1
name: Safehold Sentry
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Elf, Warrior]
power: "2"
toughness: "2"
text: |-
  {2}{W}, {Q}: This creature gets +0/+2 until end of turn.
