"""A Shap-E pipeline with a few thousand random weights, saved in the Hub repository's layout."""

import diffusers
import torch
import transformers
from tokenizers.pre_tokenizers import ByteLevel


def save(folder, distance_bias=0.0):
    """A large `distance_bias` makes every shape solid, and a very negative one empty."""
    torch.manual_seed(0)
    _prior().half().save_pretrained(folder / "prior", variant="fp16")
    _text_encoder().half().save_pretrained(folder / "text_encoder", variant="fp16")
    _renderer(distance_bias).save_pretrained(folder / "shap_e_renderer", safe_serialization=False)
    _tokenizer().save_pretrained(folder / "tokenizer")
    diffusers.HeunDiscreteScheduler(
        beta_schedule="exp",
        num_train_timesteps=1024,
        prediction_type="sample",
        use_karras_sigmas=True,
        clip_sample=True,
        clip_sample_range=1.0,
    ).save_pretrained(folder / "scheduler")
    return folder


def _prior():
    return diffusers.PriorTransformer(
        num_layers=1,
        num_attention_heads=2,
        attention_head_dim=16,
        num_embeddings=32,
        embedding_dim=16,
        embedding_proj_dim=16,
        time_embed_dim=64,
        clip_embed_dim=32,
        additional_embeddings=0,
        time_embed_act_fn="gelu",
        norm_in_type="layer",
        encoder_hid_proj_type=None,
        added_emb_type=None,
    )


def _text_encoder():
    config = transformers.CLIPTextConfig(
        vocab_size=514,
        bos_token_id=512,
        eos_token_id=513,
        hidden_size=16,
        projection_dim=16,
        intermediate_size=32,
        num_attention_heads=4,
        num_hidden_layers=2,
    )
    return transformers.CLIPTextModelWithProjection(config)


def _tokenizer():
    symbols = sorted(ByteLevel.alphabet())
    tokens = [*symbols, *(f"{s}</w>" for s in symbols), "<|startoftext|>", "<|endoftext|>"]
    vocabulary = {token: number for number, token in enumerate(tokens)}
    return transformers.CLIPTokenizer(vocab=vocabulary, merges=[], model_max_length=77)


def _renderer(distance_bias):
    renderer = diffusers.pipelines.shap_e.ShapERenderer(
        param_shapes=((8, 93), (8, 8), (8, 8), (8, 8)), d_latent=16, d_hidden=8, n_output=12
    )
    with torch.no_grad():
        # Without random biases, the distance changes sign whatever the latent.
        for layer in renderer.mlp.mlp:
            layer.bias.zero_()
        renderer.mlp.mlp[-1].bias[0] = distance_bias
    return renderer
