format: 1
name: Mobilizer Mech
mana_cost: "{1}{U}"
colors: [blue]
types: [Artifact]
subtypes: [Vehicle]
power: "3"
toughness: "4"
keywords: [Crew, Flying]
text: |-
  Flying
  Whenever this Vehicle becomes crewed, up to one other target Vehicle you control becomes an artifact creature until end of turn.
  Crew 3
