format: 1
name: Dreadship Reef
types: [Land]
text: |-
  {T}: Add {C}.
  {1}, {T}: Put a storage counter on this land.
  {1}, Remove X storage counters from this land: Add X mana in any combination of {U} and/or {B}.
