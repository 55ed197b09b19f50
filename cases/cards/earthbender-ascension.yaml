format: 1
name: Earthbender Ascension
mana_cost: "{2}{G}"
colors: [green]
types: [Enchantment]
keywords: [Earthbend, Landfall]
text: |-
  When this enchantment enters, earthbend 2. Then search your library for a basic land card, put it onto the battlefield tapped, then shuffle.
  Landfall — Whenever a land you control enters, put a quest counter on this enchantment. When you do, if it has four or more quest counters on it, put a +1/+1 counter on target creature you control. It gains trample until end of turn.
