format: 1
name: Moonlight Hunt
mana_cost: "{1}{G}"
colors: [green]
types: [Instant]
text: |-
  Choose target creature you don't control. Each creature you control that's a Wolf or a Werewolf deals damage equal to its power to that creature.
