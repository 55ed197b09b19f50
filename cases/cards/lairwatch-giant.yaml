format: 1
name: Lairwatch Giant
mana_cost: "{5}{W}"
colors: [white]
types: [Creature]
subtypes: [Giant, Warrior]
power: "5"
toughness: "3"
text: |-
  This creature can block an additional creature each combat.
  Whenever this creature blocks two or more creatures, it gains first strike until end of turn.
