format: 1
name: Saproling Burst
mana_cost: "{4}{G}"
colors: [green]
types: [Enchantment]
keywords: [Fading]
text: |-
  Fading 7
  Remove a fade counter from this enchantment: Create a green Saproling creature token. It has "This token's power and toughness are each equal to the number of fade counters on Saproling Burst."
  When this enchantment leaves the battlefield, destroy all tokens created with this enchantment. They can't be regenerated.
