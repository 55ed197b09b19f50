format: 1
name: Plow Under
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Put two target lands on top of their owners' libraries.
