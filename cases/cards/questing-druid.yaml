format: 1
name: Questing Druid
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Druid]
power: "1"
toughness: "1"
text: |-
  Whenever you cast a spell that's white, blue, black, or red, put a +1/+1 counter on this creature.
layout: adventure
back:
  name: Seek the Beast
  mana_cost: "{1}{R}"
  colors: [red]
  types: [Instant]
  subtypes: [Adventure]
  text: |-
    Exile the top two cards of your library. Until your next end step, you may play those cards.
