format: 1
name: Season of Gathering
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Choose up to five {P} worth of modes. You may choose the same mode more than once.
  {P} — Put a +1/+1 counter on a creature you control. It gains vigilance and trample until end of turn.
  {P}{P} — Choose artifact or enchantment. Destroy all permanents of the chosen type.
  {P}{P}{P} — Draw cards equal to the greatest power among creatures you control.
