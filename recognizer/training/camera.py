"""Turns clean scenes into what a phone would have taken: lamplight, shadow, glare, blur, noise and JPEG.

Pictures here are batches of square BGR tensors, 0 to 255, on any device.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional

_INDEX_SHARE = 0.19  # of a card's height, for a usual deck


class Camera:
    """For pictures of one size, a multiple of 16."""

    def __init__(self, size: int, device: torch.device) -> None:
        self._size, self._device, self._count = size, device, 0
        self._across = torch.fft.rfftfreq(size, device=device)[None]
        self._down = torch.fft.fftfreq(size, device=device)[:, None]
        steps = torch.arange(8.0, device=device)
        cosines = torch.cos((2 * steps + 1) * steps[:, None] * math.pi / 16) / 2
        cosines[0] /= math.sqrt(2)
        self._cosines = torch.kron(torch.eye(size // 8, device=device), cosines)
        # Close to the standard's tables, which grow with frequency.
        self._coarseness = (11 + 7.5 * (steps + steps[:, None])).repeat(size // 8, size // 8)
        self._lamp = torch.tensor([1, 0.42, 0], device=device)[:, None, None]
        self._luma = torch.tensor([0.114, 0.587, 0.299], device=device)[:, None, None]

    def photograph(self, scenes: Tensor, card_heights: Tensor) -> Tensor:
        """Spoil each scene in its own way. Blur keeps in proportion to its cards' height, in pixels."""
        self._count = len(scenes)
        pictures = self._light(scenes.float())
        pictures = self._blur(pictures, card_heights.view(-1, 1, 1, 1) * _INDEX_SHARE)
        return self._compress(self._add_noise(pictures))

    def _between(self, low: float, high: float, channels: int = 1) -> Tensor:
        return torch.empty(self._count, channels, 1, 1, device=self._device).uniform_(low, high)

    def _chance(self, probability: float) -> Tensor:
        return self._between(0, 1) < probability

    def _clouds(self, blobs: int) -> Tensor:
        coarse = torch.rand(self._count, 1, blobs, blobs, device=self._device)
        places = torch.linspace(0, blobs - 1, self._size, device=self._device)[:, None]
        weights = (-2.5 * (places - torch.arange(blobs, device=self._device)) ** 2).softmax(dim=1)
        return weights @ coarse @ weights.T

    def _light(self, pictures: Tensor) -> Tensor:
        grey = (pictures * self._luma).sum(1, keepdim=True)
        pictures = torch.lerp(pictures, grey, self._between(-0.3, 0.7) * self._chance(0.35))
        glare = ((self._clouds(6) - self._between(0.4, 0.9)) * self._between(1, 4)).clamp(0, 1)
        veil = glare * self._between(0.3, 0.85) * self._chance(0.22) + self._between(0, 0.4) * self._chance(0.25)
        pictures = pictures + (255 - pictures) * veil.clamp(max=0.87)
        shadow = ((self._clouds(4) - 0.5) * self._between(3, 40)).clamp(0, 1) * self._between(0.1, 0.65)
        light = (1 - self._clouds(3) * self._between(0, 0.5)) * (1 - shadow * self._chance(0.25))
        warmth = 1 - self._lamp * self._between(-0.3, 0.75) * self._chance(0.4)
        exposure = torch.where(self._chance(0.25), self._between(-2, -0.4).exp(), self._between(0.75, 1.35))
        gamma = 1 + self._between(-0.3, 0.5) * self._chance(0.5)
        return (pictures.clamp(min=0) / 255) ** gamma * light * (255 * exposure * warmth * self._between(0.9, 1.1, 3))

    def _blur(self, pictures: Tensor, index_height: Tensor) -> Tensor:
        """Defocus, shake and a phone's sharpening, as one filter on the spectrum."""
        frequency = -2 * math.pi**2 * (self._across**2 + self._down**2)
        defocus = (0.25 + self._between(0, 1) ** 2.5 * 0.06 * index_height).clamp(max=3.5) * self._chance(0.8)
        heading = self._between(0, math.pi)
        smear = self._between(0.08, 1) * (0.62 * index_height).clamp(max=24) * self._chance(0.27)
        along = (self._across * heading.cos() + self._down * heading.sin()) * smear
        shake = torch.lerp(torch.sinc(along), torch.cos(math.pi * along), self._between(0, 0.5) * self._chance(0.3))
        halo = 1 - torch.exp(frequency * self._between(0.8, 2.2) ** 2)
        response = torch.exp(frequency * defocus**2) * shake * (1 + halo * self._between(0.2, 1.4) * self._chance(0.3))
        blurred: Tensor = torch.fft.irfft2(torch.fft.rfft2(pictures.clamp(max=270)) * response)
        return blurred

    def _add_noise(self, pictures: Tensor) -> Tensor:
        blotches = torch.randn(self._count, 3, self._size // 3, self._size // 3, device=self._device)
        blotches *= self._between(0, 3) * self._chance(0.3)
        blotches = functional.interpolate(blotches, self._size, mode="bilinear")
        return (pictures + blotches + torch.randn_like(pictures) * self._between(0, 2.7) ** 2).clamp(0, 255)

    def _quantise(self, planes: Tensor, quality: Tensor) -> Tensor:
        size = planes.shape[-1]
        cosines, step = self._cosines[:size, :size], self._coarseness[:size, :size] * quality
        rounded = torch.round(cosines @ planes @ cosines.T / step) * step
        return torch.matmul(cosines.T @ rounded, cosines)

    def _compress(self, pictures: Tensor) -> Tensor:
        """JPEG's losses: colour at half size, and rounded cosines in blocks of 8."""
        quality = self._between(-2.6, 0.1).exp()
        luma = (pictures * self._luma).sum(1, keepdim=True)
        chroma = self._quantise(functional.avg_pool2d(pictures[:, ::2] - luma, 2), quality * 2.4)
        blue, red = functional.interpolate(chroma, self._size, mode="bilinear").chunk(2, dim=1)
        compressed = self._quantise(luma, quality) + torch.cat([blue, -0.194 * blue - 0.509 * red, red], dim=1)
        return torch.where(self._chance(0.7), compressed, pictures).clamp(0, 255).round()
