format: 1
name: Oteclan Landmark
mana_cost: "{W}"
colors: [white]
types: [Artifact]
keywords: [Craft, Scry]
text: |-
  When this artifact enters, scry 2.
  Craft with artifact {2}{W}
layout: transform
back:
  name: Oteclan Levitator
  colors: [white]
  types: [Artifact, Creature]
  subtypes: [Golem]
  power: "1"
  toughness: "4"
  keywords: [Flying]
  text: |-
    Flying
    Whenever this creature attacks, target attacking creature without flying gains flying until end of turn.
