format: 1
name: Sawblade Slinger
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Archer]
power: "4"
toughness: "3"
keywords: [Fight]
text: |-
  When this creature enters, choose up to one —
  • Destroy target artifact an opponent controls.
  • This creature fights target Zombie an opponent controls.
