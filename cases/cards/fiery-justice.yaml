format: 1
name: Fiery Justice
mana_cost: "{R}{G}{W}"
colors: [white, red, green]
types: [Sorcery]
text: |-
  Fiery Justice deals 5 damage divided as you choose among any number of targets. Target opponent gains 5 life.
