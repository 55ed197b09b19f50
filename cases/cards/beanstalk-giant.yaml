format: 1
name: Beanstalk Giant
mana_cost: "{6}{G}"
colors: [green]
types: [Creature]
subtypes: [Giant]
power: "*"
toughness: "*"
text: |-
  Beanstalk Giant's power and toughness are each equal to the number of lands you control.
layout: adventure
back:
  name: Fertile Footsteps
  mana_cost: "{2}{G}"
  colors: [green]
  types: [Sorcery]
  subtypes: [Adventure]
  text: |-
    Search your library for a basic land card, put it onto the battlefield, then shuffle.
