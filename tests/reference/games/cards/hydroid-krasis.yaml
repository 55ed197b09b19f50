format: 1
name: Hydroid Krasis
mana_cost: "{X}{G}{U}"
colors: [blue, green]
types: [Creature]
subtypes: [Jellyfish, Hydra, Beast]
power: "0"
toughness: "0"
keywords: [Flying, Trample]
text: |-
  When you cast this spell, you gain half X life and draw half X cards. Round down each time.
  Flying, trample
  This creature enters with X +1/+1 counters on it.
