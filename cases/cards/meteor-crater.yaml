format: 1
name: Meteor Crater
types: [Land]
text: |-
  {T}: Choose a color of a permanent you control. Add one mana of that color.
