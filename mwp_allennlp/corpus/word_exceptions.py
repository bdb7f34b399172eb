"""The words that spaCy 3.8's English tokenizer (MIT licence) splits by a table and not by its rules, in lower case."""

_SPLITS = """
'' 'bout 'cause 'cos 'coz 'cuz 'd 'em 'll 'nuff 're 's 0_0 0_o 10|am 10|pm 11|am 11|pm 12|am 12|pm 1|am 1|pm 2|am 2|pm
3|am 3|pm 4|am 4|pm 5|am 5|pm 6|am 6|pm 7|am 7|pm 8|am 8|pm 9|am 9|pm @_@ a.m. ai|n't ai|nt are|n't are|nt c'm|on
can|not ca|n't ca|n't|'ve ca|nt ca|nt|ve could|'ve could|n't could|n't|'ve could|nt could|nt|ve could|ve dare|n't
dare|nt did|n't did|n't|'ve did|nt did|nt|ve does|n't does|n't|'ve does|nt does|nt|ve doin doin' do|n't do|n't|'ve do|nt
do|nt|ve e.g. em goin goin' gon|na got|ta had|n't had|n't|'ve had|nt had|nt|ve has|n't has|nt have|n't have|nt havin
havin' he|'d he|'d|'ve he|'ll he|'ll|'ve he|'s he|d he|d|ve he|ll|ve he|s how|'d how|'d|'ve how|'d|'y how|'ll
how|'ll|'ve how|'re how|'s how|'ve how|d how|d|ve how|ll how|ll|ve how|re how|s how|ve i.e. is|n't is|nt it|'d it|'d|'ve
it|'ll it|'ll|'ve it|'s it|d it|d|ve it|ll it|ll|ve i|'d i|'d|'ve i|'ll i|'ll|'ve i|'m i|'m|a i|'ve i|d i|d|ve i|ll|ve
i|m i|m|a i|ve let|'s ll lovin lovin' ma'am may|n't may|n't|'ve may|nt may|nt|ve might|'ve might|n't might|n't|'ve
might|nt might|nt|ve might|ve must|'ve must|n't must|n't|'ve must|nt must|nt|ve must|ve need|n't need|n't|'ve need|nt
need|nt|ve nothin nothin' not|'ve not|ve nuff nuthin nuthin' o'clock o_0 o_o ol ol' ought|n't ought|n't|'ve ought|nt
ought|nt|ve p.m. sha|n't sha|n't|'ve sha|nt sha|nt|ve she|'d she|'d|'ve she|'ll she|'ll|'ve she|'s she|d|ve she|ll|ve
she|s should|'ve should|n't should|n't|'ve should|nt should|nt|ve should|ve somethin somethin' that|'d that|'d|'ve
that|'ll that|'ll|'ve that|'s that|d that|d|ve that|ll that|ll|ve that|s there|'d there|'d|'ve there|'ll there|'ll|'ve
there|'re there|'s there|'ve there|d there|d|ve there|ll there|ll|ve there|re there|s there|ve these|'d these|'d|'ve
these|'ll these|'ll|'ve these|'re these|'ve these|d these|d|ve these|ll these|ll|ve these|re these|ve they|'d
they|'d|'ve they|'ll they|'ll|'ve they|'re they|'ve they|d they|d|ve they|ll they|ll|ve they|re they|ve this|'d
this|'d|'ve this|'ll this|'ll|'ve this|'s this|d this|d|ve this|ll this|ll|ve this|s those|'d those|'d|'ve those|'ll
those|'ll|'ve those|'re those|'ve those|d those|d|ve those|ll those|ll|ve those|re those|ve v.s. v_v was|n't was|nt
were|n't were|nt we|'d we|'d|'ve we|'ll we|'ll|'ve we|'re we|'ve we|d we|d|ve we|ll|ve we|ve what|'d what|'d|'ve
what|'ll what|'ll|'ve what|'re what|'s what|'ve what|d what|d|ve what|ll what|ll|ve what|re what|s what|ve when|'d
when|'d|'ve when|'ll when|'ll|'ve when|'re when|'s when|'ve when|d when|d|ve when|ll when|ll|ve when|re when|s when|ve
where|'d where|'d|'ve where|'ll where|'ll|'ve where|'re where|'s where|'ve where|d where|d|ve where|ll where|ll|ve
where|re where|s where|ve who|'d who|'d|'ve who|'ll who|'ll|'ve who|'re who|'s who|'ve who|d who|d|ve who|ll who|ll|ve
who|s who|ve why|'d why|'d|'ve why|'ll why|'ll|'ve why|'re why|'s why|'ve why|d why|d|ve why|ll why|ll|ve why|re why|s
why|ve would|'ve would|n't would|n't|'ve would|nt would|nt|ve would|ve wo|n't wo|n't|'ve wo|nt wo|nt|ve y'|all you|'d
you|'d|'ve you|'ll you|'ll|'ve you|'re you|'ve you|d you|d|ve you|ll you|ll|ve you|re you|ve y|all
"""

EXCEPTIONS = {split.replace("|", ""): tuple(split.split("|")) for split in _SPLITS.split()}
