format: 1
name: Savage Ventmaw
mana_cost: "{4}{R}{G}"
colors: [red, green]
types: [Creature]
subtypes: [Dragon]
power: "4"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Whenever this creature attacks, add {R}{R}{R}{G}{G}{G}. Until end of turn, you don't lose this mana as steps and phases end.
