format: 1
name: Misfortune
mana_cost: "{1}{B}{R}{G}"
colors: [black, red, green]
types: [Sorcery]
text: |-
  An opponent chooses one —
  • You put a +1/+1 counter on each creature you control and gain 4 life.
  • You put a -1/-1 counter on each creature that player controls and Misfortune deals 4 damage to that player.
