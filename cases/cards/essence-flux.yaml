format: 1
name: Essence Flux
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Exile target creature you control, then return that card to the battlefield under its owner's control. If it's a Spirit, put a +1/+1 counter on it.
