format: 1
name: Destined
mana_cost: "{1}{B}"
colors: [black]
types: [Instant]
text: |-
  Target creature gets +1/+0 and gains indestructible until end of turn.
layout: aftermath
back:
  name: Lead
  mana_cost: "{3}{G}"
  colors: [green]
  types: [Sorcery]
  keywords: [Aftermath]
  text: |-
    Aftermath
    All creatures able to block target creature this turn do so.
