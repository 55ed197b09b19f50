format: 1
name: Bonecrusher Giant
mana_cost: "{2}{R}"
colors: [red]
types: [Creature]
subtypes: [Giant]
power: "4"
toughness: "3"
text: |-
  Whenever this creature becomes the target of a spell, this creature deals 2 damage to that spell's controller.
layout: adventure
back:
  name: Stomp
  mana_cost: "{1}{R}"
  colors: [red]
  types: [Instant]
  subtypes: [Adventure]
  text: |-
    Damage can't be prevented this turn. Stomp deals 2 damage to any target.
