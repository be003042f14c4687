"""One benchmark of every way to call hf_dst, beside a release and a bare CTranslate2 call."""
