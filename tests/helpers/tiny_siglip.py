"""A SigLIP model with random weights that runs in milliseconds, and any model's plain pass."""

import string

import torch
from tokenizers import Tokenizer, models
from transformers import PreTrainedTokenizerFast, SiglipConfig, SiglipModel

TOWER = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}


def save_tiny_siglip(folder, seed=0, dtype=torch.float32, shard="1GB"):
    symbols = ["<pad>", "<unk>", *string.printable]
    letters = models.BPE({symbol: id_ for id_, symbol in enumerate(symbols)}, [], unk_token="<unk>")
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=Tokenizer(letters), pad_token="<pad>", unk_token="<unk>"
    )
    tokens = {"vocab_size": len(symbols), "bos_token_id": None, "eos_token_id": None}
    config = SiglipConfig(
        text_config={**TOWER, **tokens, "num_hidden_layers": 2},
        vision_config={**TOWER, "num_hidden_layers": 2, "image_size": 64, "patch_size": 8},
    )
    torch.manual_seed(seed)
    model = SiglipModel(config)
    for name, weights in model.named_parameters():
        if "norm" in name or name.endswith("bias"):  # They start as ones and zeros.
            weights.data += 0.2 * torch.randn_like(weights)
    model.logit_scale.data.fill_(7)
    model.to(dtype).save_pretrained(folder, max_shard_size=shard)
    tokenizer.save_pretrained(folder)
    return folder


def plain_vectors(model, picture, text):
    """Of an RGBA picture on white and of a text, by transformers' own forward pass."""
    colour, cover = picture[..., :3] / 255, picture[..., 3:] / 255
    pixels = torch.tensor(2 * (cover * colour + 1 - cover) - 1).float().permute(2, 0, 1)[None]
    network = SiglipModel.from_pretrained(model.folder, dtype=torch.float32)
    length = network.config.text_config.max_position_embeddings
    tokenizer = PreTrainedTokenizerFast.from_pretrained(model.folder)
    ids = tokenizer(text, padding="max_length", truncation=True, max_length=length)["input_ids"]
    with torch.no_grad():
        plain = network(torch.tensor([ids]), pixels)
    return plain.image_embeds[0].numpy(), plain.text_embeds[0].numpy()
