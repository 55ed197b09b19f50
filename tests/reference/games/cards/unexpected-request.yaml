format: 1
name: Unexpected Request
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Gain control of target creature until end of turn. Untap that creature. It gains haste until end of turn. You may attach an Equipment you control to that creature. If you do, unattach it at the beginning of the next end step.
