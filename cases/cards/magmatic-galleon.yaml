format: 1
name: Magmatic Galleon
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Artifact]
subtypes: [Vehicle]
power: "5"
toughness: "5"
keywords: [Crew, Treasure]
text: |-
  When this Vehicle enters, it deals 5 damage to target creature an opponent controls.
  Whenever one or more creatures your opponents control are dealt excess noncombat damage, create a Treasure token.
  Crew 2
