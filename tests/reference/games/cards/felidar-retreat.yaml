format: 1
name: Felidar Retreat
mana_cost: "{3}{W}"
colors: [white]
types: [Enchantment]
keywords: [Landfall]
text: |-
  Landfall — Whenever a land you control enters, choose one —
  • Create a 2/2 white Cat Beast creature token.
  • Put a +1/+1 counter on each creature you control. Those creatures gain vigilance until end of turn.
